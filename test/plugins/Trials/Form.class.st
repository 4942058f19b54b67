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
