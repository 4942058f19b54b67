"
Bits, width, height, depth and offset. A native VM knows a Form by its class name.
"
Class {
	#name : #Form,
	#superclass : #Array,
	#type : #variable,
	#category : #Trials
}

Form >> bits [
	^ self at: 1
]

Form >> width [
	^ self at: 2
]

Form >> height [
	^ self at: 3
]

Form >> depth [
	^ (self at: 4) abs
]

Form class >> width: width depth: depth words: words [
	^ (self new: 5)
		at: 1 put: (Bitmap withAll: words);
		at: 2 put: width;
		at: 3 put: words size // (width * depth abs + 31 // 32);
		at: 4 put: depth;
		yourself
]

Form >> beDisplay [
	<primitive: 102>
	^ self primitiveFailed
]
