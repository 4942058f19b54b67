"Shifts the hue and brightness of a picture, blurs it and scales it in ScratchPlugin."!

BenchWorkload subclass: #ScratchEffectsWorkload
	instanceVariableNames: 'picture'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!ScratchEffectsWorkload methodsFor: 'running'!
setUp
	picture := Trial new prepare pixels: 240 * 180!

run
	| first second |
	first := picture copy.
	second := picture copy.
	Record new
		hueShift: picture with: first with: 40;
		brightnessShift: first with: second with: 20;
		blur: second with: first with: 240;
		scale: first with: 240 with: 180 with: second with: 216 with: 200.
	^ Trial greenOf: second!

expected
	^ 71! !
