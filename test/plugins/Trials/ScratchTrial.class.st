"
ScratchPlugin's effects and sound helpers.
"
Class {
	#name : #ScratchTrial,
	#superclass : #Trial,
	#category : #Trials
}

ScratchTrial >> caseCount [
	^ 40
]

ScratchTrial >> filter: name with: argumentsForWidth [
	| width size output |
	width := self from: 2 to: 24.
	size := width * (self from: 2 to: 24).
	output := self words: size.
	self call: name with: { self pixels: size. output } , (argumentsForWidth value: width).
	self note: output
]

ScratchTrial >> recolor: name [
	| input output |
	input := (self pixels: (self from: 240 to: 300)) , (self wordsOf: #(1 2 256 16r808080 16r808083 16r1A1B1C 16rFFFFFF 16r1D0000)).
	output := self words: input size.
	self call: name with: { input. output. self from: -120 to: 120 }.
	self note: output
]

ScratchTrial >> tryHue [
	self recolor: #hueShift
]

ScratchTrial >> tryBrightness [
	self recolor: #brightnessShift
]

ScratchTrial >> trySaturation [
	self recolor: #saturationShift
]

ScratchTrial >> tryBlur [
	self filter: #blur with: [ :width | { width } ]
]

ScratchTrial >> tryBlurInPlace [
	| pixels |
	pixels := self pixels: 90.
	self call: #blur with: { pixels. pixels. 10 }.
	self note: pixels
]

ScratchTrial >> tryFisheye [
	"A pixel exactly on the rim turns on the last digit of a cosine, which differs between libraries. Case 1 has one."
	case = 1 ifTrue: [ ^ self ].
	self filter: #fisheye with: [ :width | { width. self from: 10 to: 400 } ]
]

ScratchTrial >> tryWhirl [
	self filter: #whirl with: [ :width | { width. self from: -500 to: 500 } ]
]

ScratchTrial >> water [
	"Doubles between 1/128 and 2, of either sign."
	^ self wordsOf: ((1 to: 1200) collect: [ :index | index odd ifTrue: [ 0 ] ifFalse: [ (self word bitAnd: 16r807FFFFF) bitOr: 16r3F800000 ] ])
]

ScratchTrial >> tryRipples [
	"With no rain, which is random."
	self filter: #waterRipples1 with: [ :width | { width. 1. self water. self water } ]
]

ScratchTrial >> tryInterpolate [
	| pixels |
	pixels := self pixels: 20.
	30 timesRepeat: [ self note: (self call: #interpolate with: { pixels. 5. self from: -2000 to: 6000. self from: -2000 to: 5000 }) ]
]

ScratchTrial >> resize: name to: extent with: arguments [
	| output |
	output := self words: extent x * extent y.
	self call: name with: { self pixels: 14 * 11. 14. 11. output. extent x. extent y } , arguments.
	self note: output
]

ScratchTrial >> tryScale [
	self resize: #scale to: (self from: 1 to: 30) @ (self from: 1 to: 30) with: #()
]

ScratchTrial >> tryDouble [
	self resize: #doubleSize to: 33 @ 26 with: { self below: 5. self below: 4 }
]

ScratchTrial >> tryHalve [
	self
		resize: (self any: #(#halfSizeAverage #halfSizeDiagonal))
		to: 9 @ 8
		with: { self below: 3. self below: 3. self below: 4. self below: 4. self below: 7. self below: 5 }
]

ScratchTrial >> trySounds [
	| peaks mono |
	peaks := Bitmap new: 60.
	mono := Bitmap new: 30.
	self call: #condenseSound with: { self words: 60. peaks. self from: 1 to: 9 }.
	self call: #extractChannel with: { self words: 60. mono. self oneIn: 2 }.
	self note: peaks; note: mono
]
