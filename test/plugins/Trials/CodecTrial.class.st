"
BMPReadWriterPlugin and JPEGReaderPlugin.
"
Class {
	#name : #CodecTrial,
	#superclass : #Trial,
	#category : #Trials
}

CodecTrial >> tryBmpRows [
	| row pixels |
	row := (self bytes: 57) , #[0 0 0].
	pixels := self words: 30.
	self call: #read24BmpLine with: { row. pixels. self from: 1 to: 9. self from: 15 to: 20 }.
	self call: #write24BmpLine with: { row. pixels. self from: 1 to: 9. self from: 1 to: 20 }.
	self note: row; note: pixels
]

CodecTrial >> blockOf: value [
	^ self wordsOf: ((1 to: 64) collect: [ :each | value value ])
]

CodecTrial >> tryInverseTransform [
	| block |
	block := self blockOf: [ (self oneIn: 6) ifTrue: [ self from: -20 to: 20 ] ifFalse: [ 0 ] ].
	self call: #idctInt with: { block. self blockOf: [ self from: 1 to: 20 ] }.
	self note: block
]

CodecTrial >> componentScaled: scale [
	"Of a unit of 16 by 16 pixels."
	| across |
	across := scale = 2 ifTrue: [ 1 ] ifFalse: [ 2 ].
	^ { 0. 0. scale. scale. (1 to: across * across) collect: [ :each | self blockOf: [ self below: 256 ] ]. across. nil. nil. 2. 2. 5 }
]

CodecTrial >> tryColors [
	| pixels carries |
	pixels := Bitmap new: 256.
	carries := Bitmap new: 3.
	self call: #colorConvertMCU with: {
		{ self componentScaled: 0. self componentScaled: 2. self componentScaled: (self below: 3) }. pixels. carries. self any: #(0 7) }.
	self note: pixels.
	self call: #colorConvertGrayscaleMCU with: { self componentScaled: 1. pixels. carries. self any: #(0 7) }.
	self note: pixels; note: carries
]

CodecTrial >> tableOf: symbols [
	"Two bits choose among three symbols and a second table, which takes two more."
	^ self wordsOf: { 2 bitShift: 24 } , (symbols first: 3) , { (2 bitShift: 24) + 6 } , (symbols last: 4)
]

CodecTrial >> tryHuffman [
	| stream component block |
	stream := { #[255 0] , ((self bytes: 400) collect: [ :each | each min: 254 ]). 0. 402. 0. 0 }.
	component := self componentScaled: 2.
	block := self words: 64.
	5 timesRepeat: [
		(self call: #decodeMCU with: { block. component. self tableOf: #(0 1 2 3 5 8 11). self tableOf: #(0 1 18 3 33 10 240). stream }) == #failed
			ifFalse: [ self note: block; note: component last; note: stream allButFirst ] ]
]
