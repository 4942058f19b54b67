"
BitBlt and WarpBlt. Left out, because the native plugin gets them wrong: multiplying below 8 bits, subpixel text
but from 32 bits onto 32, 16 or 8, mapping colours within one form, and smoothing 16 bits onto 32 with no map.
"
Class {
	#name : #BitBltTrial,
	#superclass : #Trial,
	#category : #Trials
}

BitBltTrial >> caseCount [
	^ 600
]

BitBltTrial >> anyDepth [
	^ self any: #(1 2 4 8 16 32 1 8 16 32 -1 -2 -4 -8 -16 -32)
]

BitBltTrial >> formOfDepth: depth [
	^ self formWidth: (self from: 1 to: (depth abs > 4 ifTrue: [ 30 ] ifFalse: [ 200 ])) height: (self from: 1 to: 7) depth: depth
]

BitBltTrial >> bitBltFrom: source to: destination rule: rule [
	| width height |
	width := destination width.
	height := destination height.
	remark := { rule. source ifNotNil: [ source at: 4 ]. destination at: 4 }.
	^ Record of: {
		destination. source. (self oneIn: 4) ifTrue: [ self words: (self from: 1 to: 5) ]. rule.
		self from: -3 to: width // 2. self from: -2 to: height // 2. self from: 1 to: width + 4. self from: 1 to: height + 2.
		self from: -2 to: width // 3. self from: -1 to: 1.
		self from: -4 to: 2. self from: -2 to: 1. self from: width to: width + 6. self from: height to: height + 3.
		nil }
]

BitBltTrial >> colorMapFor: depth [
	| table |
	table := self pixels: (depth <= 8 ifTrue: [ 1 bitShift: depth ] ifFalse: [ self any: #(512 512 4096) ]).
	(self oneIn: 3) ifFalse: [ ^ table ].
	^ { self wordsOf: ((1 to: 4) collect: [ :each | self from: -12 to: 12 ]). self words: 4. (self oneIn: 2) ifTrue: [ table ] }
]

BitBltTrial >> ruleFor: depth [
	| rule |
	rule := self any: #(0 1 2 3 3 3 4 5 6 7 8 9 10 11 12 13 14 15 20 21 24 25 25 26 27 28 29 34 35 36 37 38 39 40 42 43 44).
	^ (rule = 37 and: [ depth abs < 8 ]) ifTrue: [ 25 ] ifFalse: [ rule ]
]

BitBltTrial >> copyingRuleFor: depth [
	"The blends take a word for a pixel. In a shifted copy of smaller pixels, part of an edge word is then undefined."
	| rule |
	rule := self ruleFor: depth.
	^ (depth abs < 32 and: [ #(24 34 35 36 44) includes: rule ]) ifTrue: [ 3 ] ifFalse: [ rule ]
]

BitBltTrial >> forgetCount [
	"Where clipping leaves nothing, the native plugin answers the count that it had before."
	(Record from: nil to: (Form width: 1 depth: 32 words: #(0)) rule: 3) copyBits
]

BitBltTrial >> run: name on: bitBlt with: arguments [
	| answer |
	self forgetCount.
	answer := self call: name on: bitBlt with: arguments.
	answer == bitBlt ifFalse: [ self note: answer ].
	self note: bitBlt first bits; note: (bitBlt at: 5); note: (bitBlt at: 6)
]

BitBltTrial >> copy: bitBlt [
	self run: #copyBits on: bitBlt with: #()
]

BitBltTrial >> convertingBitBltTo: depth rule: rule [
	| source bitBlt |
	source := self formOfDepth: self anyDepth.
	bitBlt := self bitBltFrom: source to: (self formOfDepth: depth) rule: rule.
	((self oneIn: 3) and: [ (source at: 4) ~= depth ]) ifFalse: [ bitBlt at: 15 put: (self colorMapFor: source depth) ].
	^ bitBlt
]

BitBltTrial >> tryFills [
	| depth |
	depth := self anyDepth.
	self copy: (self bitBltFrom: nil to: (self formOfDepth: depth) rule: (self ruleFor: depth))
]

BitBltTrial >> tryCopies [
	| depth |
	depth := self anyDepth.
	self copy: (self bitBltFrom: (self formOfDepth: depth) to: (self formOfDepth: depth) rule: (self copyingRuleFor: depth))
]

BitBltTrial >> tryConversions [
	| depth |
	depth := self anyDepth.
	self copy: (self convertingBitBltTo: depth rule: ((self oneIn: 12) ifTrue: [ self from: 18 to: 19 ] ifFalse: [ self ruleFor: depth ]))
]

BitBltTrial >> tryOverlap [
	| form |
	form := self formOfDepth: self anyDepth.
	self copy: ((self bitBltFrom: form to: form rule: (self copyingRuleFor: (form at: 4))) at: 10 put: (self from: -1 to: 3); yourself)
]

BitBltTrial >> tryLongRows [
	"These are copied whole where the source hides the destination, which one pixel can prevent."
	| depth source bitBlt |
	case > 200 ifTrue: [ ^ self ].
	depth := self any: #(8 32 32 32).
	(self oneIn: 3) ifFalse: [
		source := self formWidth: 400 * 32 // depth height: 4 depth: depth.
		1 to: source bits size do: [ :each | source bits at: each put: ((source bits at: each) bitOr: 16rFF000000) ].
		2 timesRepeat: [ source bits at: (self from: 1 to: source bits size) put: 16r40123456 ] ].
	bitBlt := self bitBltFrom: source to: (self formWidth: 400 * 32 // depth height: 4 depth: depth) rule: (self any: (depth = 8 ifTrue: [ #(3 25) ] ifFalse: [ #(3 24 25 34) ])).
	bitBlt at: 5 put: (self below: 9); at: 7 put: (self from: 250 to: 400) * 32 // depth; at: 9 put: (self below: 9).
	source ifNil: [ bitBlt at: 3 put: (self pixels: (self any: #(1 1 2))). (self oneIn: 2) ifTrue: [ (bitBlt at: 3) at: 1 put: 16rFF336699 ] ].
	self copy: bitBlt
]

BitBltTrial >> tryLargeForms [
	"These need several bands of rows."
	| depth form source |
	case > 24 ifTrue: [ ^ self ].
	depth := self any: #(8 16 32 32).
	form := self formWidth: (self from: 150 to: 200) * 32 // depth height: 70 depth: depth.
	source := self any: { form. form. nil. self formWidth: 400 height: 70 depth: (self any: { depth. 16. 32 }) }.
	self copy: ((self bitBltFrom: source to: form rule: (self any: { 3. 3. 25. depth = 32 ifTrue: [ 34 ] ifFalse: [ 6 ] }))
		at: 6 put: (self from: -2 to: 2);
		at: 7 put: 900;
		at: 8 put: 900;
		yourself)
]

BitBltTrial >> tryWordRules [
	| depth |
	depth := self any: #(1 4 8 16 32).
	self copy: (self bitBltFrom: nil to: (self formOfDepth: depth) rule: (self any: #(18 19 22))).
	self copy: (self bitBltFrom: (self formOfDepth: 32) to: (self formOfDepth: 32) rule: (self any: #(18 19 22)))
]

BitBltTrial >> tryCounting [
	| bitBlt |
	bitBlt := self convertingBitBltTo: self anyDepth rule: (self any: #(22 23 32 32 33 33)).
	(#(23 33) includes: (bitBlt at: 4)) ifTrue: [ bitBlt at: 2 put: bitBlt first copy; at: 15 put: (Bitmap new: 512) ].
	self copy: bitBlt.
	self note: (bitBlt at: 15)
]

BitBltTrial >> tryConstantAlpha [
	self run: #copyBits on: (self convertingBitBltTo: self anyDepth rule: (self from: 30 to: 31)) with: { self below: 256 }
]

BitBltTrial >> blendingBitBltTo: depth rule: rule [
	^ (self bitBltFrom: (self formOfDepth: 32) to: (self formOfDepth: depth) rule: rule)
		at: 15 put: (self wordsOf: ((1 to: 512) collect: [ :each | each * 7 \\ 256 ]));
		yourself
]

BitBltTrial >> tryDirectBlends [
	self copy: (self blendingBitBltTo: (self any: #(8 16 32 -8 -16)) rule: 34)
]

BitBltTrial >> trySubpixelText [
	| gamma |
	gamma := (self oneIn: 4) ifTrue: [ self bytes: 256 ].
	self
		run: #copyBits
		on: (self blendingBitBltTo: (self any: #(8 16 32 -16)) rule: 41)
		with: { self below: 16r1000000. self any: #(255 255 128 7). gamma. gamma ifNotNil: [ gamma reversed ] }
]

BitBltTrial >> tryLines [
	| depth |
	depth := self anyDepth.
	self
		run: #drawLoop
		on: ((self bitBltFrom: nil to: (self formOfDepth: depth) rule: 6) at: 7 put: 2; at: 8 put: 2; yourself)
		with: { self from: -12 to: 30. self from: -8 to: 8 }
]

BitBltTrial >> warp: cells [
	| depth bitBlt source corners |
	depth := self anyDepth.
	bitBlt := self convertingBitBltTo: depth rule: (self any: #(3 3 25 25 24 34 6)).
	source := bitBlt second.
	(cells > 1 and: [ source depth = 16 and: [ depth abs = 32 ] ]) ifTrue: [ bitBlt at: 15 put: (self words: 512) ].
	corners := (1 to: 12) collect: [ :index |
		self from: -20000 to: (index \\ 3 = 1 ifTrue: [ source width ] ifFalse: [ source height ]) + 1 * 16384 ].
	self run: #warpBits on: (Record of: bitBlt , corners) with: { cells. source depth < 16 ifTrue: [ self words: 256 ] }
]

BitBltTrial >> tryWarps [
	self warp: 1
]

BitBltTrial >> trySmoothWarps [
	self warp: (self from: 2 to: 4)
]

BitBltTrial >> xTable [
	| x |
	x := 0.
	^ (1 to: 10) collect: [ :each | x := x + (self below: 6) ]
]

BitBltTrial >> glyphMap [
	^ (1 to: 256) collect: [ :each | each * 5 \\ 9 ]
]

BitBltTrial >> tryStrings [
	| bitBlt |
	bitBlt := self convertingBitBltTo: self anyDepth rule: (self any: #(3 7 25 25 34 20)).
	self run: #displayString on: bitBlt with: { self bytes: 8. self from: 1 to: 4. self from: 0 to: 8. self glyphMap. self xTable. self from: -1 to: 1 }
]

BitBltTrial >> tryScanning [
	| scanner stops |
	scanner := Record of: { self below: 20. 0. self xTable. self glyphMap }.
	stops := (1 to: 258) collect: [ :each | (each > 256 or: [ each \\ 16 = 0 ]) ifTrue: [ each ] ].
	self note: (self call: #scanCharacters on: scanner with: {
		self from: 1 to: 4. self from: 4 to: 12. self bytes: 12. self below: 60. stops. self from: -1 to: 1 }).
	self note: scanner first; note: scanner second
]

BitBltTrial >> tryPixels [
	| form |
	form := Record of: (self formOfDepth: self anyDepth abs).
	self note: (self call: #pixelValueAt on: form with: { self from: -1 to: 30. self from: -1 to: 5 }).
	self note: (self call: #pixelValueAtPut on: form with: { self below: form second. self below: form third. self below: 2 }).
	self note: form first
]
