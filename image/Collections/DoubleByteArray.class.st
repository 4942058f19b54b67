"
A packed array of unsigned 16-bit integers.
"
Class {
	#name : 'DoubleByteArray',
	#superclass : 'UnsignedArray',
	#type : 'doubleBytes',
	#category : 'Collections'
}
