"Draws opaque and translucent curves, with anti-aliasing, in B2DPlugin."!

BenchWorkload subclass: #BalloonWorkload
	instanceVariableNames: 'trial canvas shapes'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!BalloonWorkload methodsFor: 'running'!
setUp
	"Other VMs want the span of pixels to be of this class."
	Smalltalk specialObjectsArray at: 5 put: Bitmap.
	trial := BalloonTrial new prepare.
	canvas := trial formWidth: 320 height: 240 depth: 32.
	shapes := (1 to: 12) collect: [:each |
		{(trial segments: 4) collect: [:point | point * 5]. 4. trial color. each \\ 3. trial color}]!

run
	^ (Trial greenOf: (trial draw: shapes on: (canvas at: 1 put: (Bitmap new: 320 * 240); yourself)) bits) + 1 // 2!

expected
	^ 34! !
