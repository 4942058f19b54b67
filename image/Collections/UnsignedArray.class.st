"
The root of the packed arrays of unsigned integers. A new one is full of zeros.
"
Class {
	#name : 'UnsignedArray',
	#superclass : 'ArrayedCollection',
	#category : 'Collections'
}

{ #category : 'accessing' }
UnsignedArray >> atAllPut: anInteger [
	<primitive: 145>
	super atAllPut: anInteger
]
