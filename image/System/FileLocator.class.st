"
The well-known folders, under the names that Pharo uses.
"
Class {
	#name : 'FileLocator',
	#superclass : 'Object',
	#category : 'System'
}

{ #category : 'folders' }
FileLocator class >> workingDirectory [
	^ FileReference workingDirectory
]

{ #category : 'folders' }
FileLocator class >> root [
	^ '/' asFileReference
]

{ #category : 'folders' }
FileLocator class >> home [
	^ (OSEnvironment current at: 'HOME') asFileReference
]

{ #category : 'folders' }
FileLocator class >> temp [
	^ (OSEnvironment current at: 'TMPDIR' ifAbsent: [ '/tmp' ]) asFileReference
]

{ #category : 'folders' }
FileLocator class >> imageDirectory [
	^ Smalltalk imageName asFileReference parent
]
