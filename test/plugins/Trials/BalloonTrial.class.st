"
Scenes for B2DPlugin, drawn as BalloonEngine draws them: it grows the buffer, or draws what it has, when told to.
"
Class {
	#name : #BalloonTrial,
	#superclass : #Trial,
	#instVars : [ 'engine', 'canvas', 'settings', 'bufferSize' ],
	#category : #Trials
}

BalloonTrial >> caseCount [
	^ 60
]

BalloonTrial >> spoilingRarity [
	"A scene takes many calls."
	^ 5
]

BalloonTrial >> useCanvas: aForm [
	| width span |
	canvas := aForm.
	width := canvas width + 16.
	span := Bitmap new: width.
	engine := Record new: 12.
	engine
		at: 1 put: (Bitmap new: (bufferSize ifNil: [ 400 ]));
		at: 2 put: span;
		at: 3 put: { canvas. { span. width. 1. 32. nil }. nil. 34. 0. 0. width. 1. 0. 0. 0. 0. canvas width. canvas height. nil }
]

BalloonTrial >> draw: bezierShapes on: aForm [
	"For the benchmark."
	bufferSize := 50000.
	self useCanvas: aForm.
	settings := { #setAALevel -> 4. #setClipRect -> { 0 @ 0. canvas width @ canvas height } }.
	self reset.
	bezierShapes do: [ :each | self add: #addBezierShape with: each; deepen ].
	self render.
	^ canvas
]

BalloonTrial >> begin [
	self useCanvas: (self formWidth: 64 height: 48 depth: (self any: #(32 32 32 16))).
	settings := {
		#setAALevel -> (self any: #(1 2 4)).
		#setOffset -> ((self from: -4 to: 4) @ (self from: -4 to: 4)).
		#setClipRect -> { (self from: -3 to: 9) @ (self below: 9). (self from: 50 to: 70) @ (self from: 40 to: 50) }.
		#setEdgeTransform -> ((self oneIn: 3) ifTrue: [ self floats: #(1 0 0 0 1 0) ]).
		#setColorTransform -> ((self oneIn: 4) ifTrue: [ self floats: #(1 0 1 0 1 0 1 0) ]) }.
	remark := settings first value.
	self reset
]

BalloonTrial >> floats: terms [
	^ terms collect: [ :each | (self from: -20 to: 20) / 64.0 + each ]
]

BalloonTrial >> reset [
	engine call: #initializeBuffer with: { engine first }; at: 4 put: #().
	settings do: [ :each | self call: each key on: engine with: { each value } ]
]

BalloonTrial >> draw [
	self render; note: canvas bits
]

BalloonTrial >> render [
	[ engine call: #finishedProcessing with: #() ] whileFalse: [
		(engine call: #renderScanline with: { Array new: 6. Array new: 6 }) = 0 ifFalse: [ self grow ] ]
]

BalloonTrial >> avoidGrowing [
	"The native plugin keeps stray pieces of a shape's curve when it runs out of space."
	bufferSize := 10000
]

BalloonTrial >> grow [
	| larger |
	larger := Bitmap new: engine first size * 2.
	engine call: #copyBuffer with: { engine first. larger }; at: 1 put: larger
]

BalloonTrial >> add: name with: arguments [
	| answer reason |
	answer := engine call: name with: arguments.
	answer == #failed ifFalse: [ ^ answer ].
	reason := engine call: #getFailureReason with: #().
	reason = 1 ifTrue: [ ^ self grow; add: name with: arguments ].
	reason = 3 ifTrue: [ ^ self draw; reset; add: name with: arguments ].
	^ self error: name , ' failed'
]

BalloonTrial >> scene: count of: shape [
	self begin.
	count timesRepeat: [ shape value. self deepen ].
	self draw
]

BalloonTrial >> deepen [
	engine call: #setDepth with: { (engine call: #getDepth with: #()) + 1 }
]

BalloonTrial >> point [
	^ (self oneIn: 30) ifTrue: [ (self from: -300 to: 400) @ (self from: -300 to: 400) ] ifFalse: [ (self from: -10 to: 74) @ (self from: -10 to: 58) ]
]

BalloonTrial >> color [
	^ (self oneIn: 3) ifTrue: [ self word bitOr: 16r01000000 ] ifFalse: [ self word bitOr: 16rFF000000 ]
]

BalloonTrial >> style [
	^ { (self oneIn: 5) ifTrue: [ 0 ] ifFalse: [ self color ]. self any: #(0 0 1 1 2 3 8). self color }
]

BalloonTrial >> packed: points [
	| coordinates |
	coordinates := OrderedCollection new.
	points do: [ :each | coordinates add: each x; add: each y ].
	^ (self oneIn: 2) ifTrue: [ self shortsOf: coordinates ] ifFalse: [ self wordsOf: coordinates ]
]

BalloonTrial >> list: points [
	"The native plugin takes a curve of Points for a line if it starts along the diagonal, so those are moved off it."
	^ (self oneIn: 2) ifTrue: [ points collect: [ :each | (each x - each y) abs < 9 ifTrue: [ each + (18 @ 0) ] ifFalse: [ each ] ] ] ifFalse: [ self packed: points ]
]

BalloonTrial >> loopOf: count [
	| points |
	points := (1 to: count) collect: [ :each | self point ].
	^ points copyWith: points first
]

BalloonTrial >> segments: count [
	| ends points |
	ends := self loopOf: count.
	points := OrderedCollection new.
	1 to: count do: [ :index |
		points add: (ends at: index); add: (self any: { self point. self point. ends at: index. ends at: index + 1 }); add: (ends at: index + 1) ].
	^ points asArray
]

BalloonTrial >> tryRectangles [
	self scene: 3 of: [ self add: #addRect with: { self point. self point } , self style ]
]

BalloonTrial >> tryOvals [
	self scene: 3 of: [ self add: #addOval with: { self point. self point } , self style ]
]

BalloonTrial >> tryPolygons [
	self scene: 3 of: [ self add: #addPolygon with: { self list: (self loopOf: 5). 6 } , self style ]
]

BalloonTrial >> tryBezierShapes [
	self avoidGrowing.
	self scene: 2 of: [ self add: #addBezierShape with: { self list: (self segments: 4). 4 } , self style ]
]

BalloonTrial >> tryEdges [
	self scene: 2 of: [ | start end color |
		start := self point.
		end := self point.
		color := self color.
		self add: #addLine with: { start. end. color. 0 }; add: #addBezier with: { end. start. self point. 0. color } ]
]

BalloonTrial >> runs: values [
	^ self wordsOf: (values collect: [ :each | 3 * 65536 + each ])
]

BalloonTrial >> tryCompressedShapes [
	self avoidGrowing.
	self scene: 2 of: [
		self add: #addCompressedShape with: {
			self packed: (self segments: 3) , (self segments: 3). 6.
			self runs: { self below: 3. 1 }. self runs: { 0. self below: 3 }.
			self runs: { self below: 4. 0 }. self runs: { 3. self below: 3 }.
			self wordsOf: { self color. self color. self color } } ]
]

BalloonTrial >> axes [
	^ { self point. (self from: 8 to: 40) @ (self from: -9 to: 9). (self from: -9 to: 9) @ (self from: 8 to: 40) }
]

BalloonTrial >> cover: fill [
	self add: #addPolygon with: { self loopOf: 5. 6. fill. self below: 3. (self oneIn: 2) ifTrue: [ fill ] ifFalse: [ self color ] }
]

BalloonTrial >> colorsFrom: words [
	"With anti-aliasing, the 64-bit native plugin smears the top bit of a pattern's alpha. Keep well below that."
	settings first value > 1 ifTrue: [
		1 to: words size do: [ :index | words at: index put: (((words at: index) bitAnd: 16r1FFFFFFF) bitOr: 16r10000000) ] ].
	^ words
]

BalloonTrial >> gradient: isRadial [
	self scene: 1 of: [ self cover: (self add: #addGradientFill with: { self colorsFrom: (self words: (self from: 2 to: 300)) } , self axes , { isRadial }) ]
]

BalloonTrial >> tryLinearGradients [
	self gradient: false
]

BalloonTrial >> tryRadialGradients [
	self gradient: true
]

BalloonTrial >> tryBitmaps [
	self scene: 1 of: [ | form colors |
		form := self formWidth: (self from: 1 to: 20) height: (self from: 1 to: 20) depth: (self any: { 1. 2. 4. 8. 32. settings first value > 1 ifTrue: [ 32 ] ifFalse: [ 16 ] }).
		colors := form depth < 16 ifTrue: [ self colorsFrom: (self words: (1 bitShift: form depth)) ].
		form depth = 32 ifTrue: [ self colorsFrom: form bits ].
		engine at: 4 put: { form }.
		self cover: (self add: #addBitmapFill with: { form. colors. self oneIn: 2 } , self axes , #(1)) ]
]

BalloonTrial >> trySettings [
	self begin.
	#(#getAALevel #getOffset #getDepth #needsFlush) do: [ :each | self note: (self call: each on: engine with: #()) ].
	self note: (self call: #getClipRect on: engine with: { Array new: 2 })
]
