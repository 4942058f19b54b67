"
Reads and writes one sequence at one position. Its contents reach to the furthest point written.
"
Class {
	#name : 'ReadWriteStream',
	#superclass : 'WriteStream',
	#category : 'Streams'
}

{ #category : 'accessing' }
ReadWriteStream >> contents [
	^ collection copyFrom: 1 to: self size
]

{ #category : 'reading' }
ReadWriteStream >> next [
	^ position < readLimit ifTrue: [ collection at: (position := position + 1) ]
]

{ #category : 'converting' }
ReadWriteStream >> readStream [
	^ ReadStream on: self contents
]

{ #category : 'testing' }
ReadWriteStream >> isEmpty [
	^ self size = 0
]
