"
A String of any code points, 32 bits each.
"
Class {
	#name : 'WideString',
	#superclass : 'String',
	#type : 'words',
	#category : 'Text'
}

{ #category : 'converting' }
WideString >> asWideString [
	^ self
]
