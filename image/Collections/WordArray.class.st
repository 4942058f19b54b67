"
A packed array of unsigned 32-bit integers.
"
Class {
	#name : 'WordArray',
	#superclass : 'UnsignedArray',
	#type : 'words',
	#category : 'Collections'
}
