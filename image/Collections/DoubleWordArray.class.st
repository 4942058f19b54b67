"
A packed array of unsigned 64-bit integers.
"
Class {
	#name : 'DoubleWordArray',
	#superclass : 'UnsignedArray',
	#type : 'doubleWords',
	#category : 'Collections'
}
