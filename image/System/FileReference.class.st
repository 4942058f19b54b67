"
The place of a file or folder, which need not exist. Paths use slashes, and a relative one starts
at the working directory: 'notes' asFileReference / 'today.txt'.
"
Class {
	#name : #FileReference,
	#superclass : #Object,
	#instVars : [
		'path'
	],
	#category : #System
}

{ #category : #'instance creation' }
FileReference class >> path: aString [
	| end |
	(aString includes: (Character value: 0)) ifTrue: [ ^ FileError signal: 'A path cannot contain a null character' ].
	aString isEmpty ifTrue: [ ^ FileError signal: 'A path cannot be empty' ].
	end := aString size.
	[ end > 1 and: [ (aString at: end) = $/ ] ] whileTrue: [ end := end - 1 ].
	^ self new setPath: (aString asString first: end)
]

{ #category : #'instance creation' }
FileReference class >> workingDirectory [
	^ self path: '.'
]

{ #category : #paths }
FileReference >> / aString [
	^ self class path: (path = '/' ifTrue: [ path ] ifFalse: [ path , '/' ]) , aString
]

{ #category : #paths }
FileReference >> pathString [
	^ path
]

{ #category : #paths }
FileReference >> basename [
	^ path allButFirst: (path lastIndexOf: $/)
]

{ #category : #paths }
FileReference >> extension [
	| dot |
	dot := self basename lastIndexOf: $..
	^ dot > 1 ifTrue: [ self basename allButFirst: dot ] ifFalse: [ '' ]
]

{ #category : #paths }
FileReference >> parent [
	| slash |
	(#('.' '..') includes: self basename) ifTrue: [ ^ self / '..' ].
	slash := path lastIndexOf: $/.
	^ slash = 0 ifTrue: [ self class workingDirectory ] ifFalse: [ self class path: (path first: slash) ]
]

{ #category : #paths }
FileReference >> asFileReference [
	^ self
]

{ #category : #paths }
FileReference >> asString [
	^ path
]

{ #category : #paths }
FileReference >> encodedPath [
	^ path utf8Encoded
]

{ #category : #testing }
FileReference >> exists [
	^ self entry notNil
]

{ #category : #testing }
FileReference >> isDirectory [
	^ self entry ifNil: [ false ] ifNotNil: [ :entry | entry at: 4 ]
]

{ #category : #testing }
FileReference >> isFile [
	^ self entry ifNil: [ false ] ifNotNil: [ :entry | (entry at: 4) not ]
]

{ #category : #accessing }
FileReference >> size [
	^ (self entry ifNil: [ ^ FileDoesNotExist signalFor: path ]) at: 5
]

{ #category : #accessing }
FileReference >> contents [
	^ self readStreamDo: [ :stream | stream upToEnd ]
]

{ #category : #accessing }
FileReference >> binaryContents [
	^ self binaryReadStreamDo: [ :stream | stream upToEnd ]
]

{ #category : #accessing }
FileReference >> contents: aStringOrBytes [
	| bytes |
	bytes := aStringOrBytes isString ifTrue: [ aStringOrBytes utf8Encoded ] ifFalse: [ aStringOrBytes asByteArray ].
	self writeStreamDo: [ :stream | stream nextPutAll: bytes ]
]

{ #category : #streams }
FileReference >> readStream [
	^ FileStream readOnlyFileNamed: path
]

{ #category : #streams }
FileReference >> readStreamDo: aBlock [
	^ self readStream closeAfter: aBlock
]

{ #category : #streams }
FileReference >> binaryReadStream [
	^ self readStream binary
]

{ #category : #streams }
FileReference >> binaryReadStreamDo: aBlock [
	^ self binaryReadStream closeAfter: aBlock
]

{ #category : #streams }
FileReference >> writeStream [
	"What is written replaces what the file held."
	^ FileStream forceNewFileNamed: path
]

{ #category : #streams }
FileReference >> writeStreamDo: aBlock [
	^ self writeStream closeAfter: aBlock
]

{ #category : #streams }
FileReference >> binaryWriteStream [
	^ self writeStream binary
]

{ #category : #streams }
FileReference >> binaryWriteStreamDo: aBlock [
	^ self binaryWriteStream closeAfter: aBlock
]

{ #category : #streams }
FileReference >> appendStreamDo: aBlock [
	^ (FileStream write: path mode: #append) closeAfter: aBlock
]

{ #category : #folders }
FileReference >> childNames [
	"Sorted."
	| names entry |
	self isDirectory ifFalse: [ ^ FileError signal: path , ' is not a folder' ].
	names := OrderedCollection new.
	[ (entry := FilePlugin entryIn: self encodedPath at: names size + 1) isNil ]
		whileFalse: [ names add: entry first asByteArray utf8Decoded ].
	^ names asArray sort
]

{ #category : #folders }
FileReference >> children [
	^ self childNames collect: [ :each | self / each ]
]

{ #category : #folders }
FileReference >> files [
	^ self children select: [ :each | each isFile ]
]

{ #category : #folders }
FileReference >> directories [
	^ self children select: [ :each | each isDirectory ]
]

{ #category : #folders }
FileReference >> createDirectory [
	(FilePlugin createDirectory: self encodedPath) ifNil: [ FileError signal: 'Cannot create ' , path ]
]

{ #category : #folders }
FileReference >> ensureCreateDirectory [
	self isDirectory ifTrue: [ ^ self ].
	self parent exists ifFalse: [ self parent ensureCreateDirectory ].
	self createDirectory
]

{ #category : #changing }
FileReference >> delete [
	"A folder must be empty."
	(FilePlugin delete: self encodedPath) ifNotNil: [ ^ self ].
	self exists ifFalse: [ ^ FileDoesNotExist signalFor: path ].
	(FilePlugin deleteDirectory: self encodedPath) ifNil: [ FileError signal: 'Cannot delete ' , path ]
]

{ #category : #changing }
FileReference >> ensureDelete [
	self exists ifTrue: [ self delete ]
]

{ #category : #changing }
FileReference >> deleteAll [
	"Delete a folder with all that it holds. Trying it as a file first removes a link, not what it leads to."
	(FilePlugin delete: self encodedPath) ifNotNil: [ ^ self ].
	self isDirectory ifTrue: [ self children do: [ :each | each deleteAll ] ].
	self delete
]

{ #category : #changing }
FileReference >> moveTo: aPath [
	| target |
	target := aPath asFileReference.
	target exists ifTrue: [ ^ FileAlreadyExists signalFor: target ].
	(FilePlugin rename: self encodedPath to: target encodedPath) ifNil: [
		FileError signal: 'Cannot move ' , path , ' to ' , target pathString ].
	^ target
]

{ #category : #changing }
FileReference >> renameTo: aBasename [
	^ self moveTo: self parent / aBasename
]

{ #category : #changing }
FileReference >> copyTo: aPath [
	aPath asFileReference exists ifTrue: [ ^ FileAlreadyExists signalFor: aPath ].
	^ aPath asFileReference contents: self binaryContents
]

{ #category : #comparing }
FileReference >> = anObject [
	^ self class == anObject class and: [ path = anObject pathString ]
]

{ #category : #comparing }
FileReference >> hash [
	^ path hash
]

{ #category : #printing }
FileReference >> printOn: aStream [
	aStream print: path; nextPutAll: ' asFileReference'
]

{ #category : #private }
FileReference >> setPath: aString [
	path := aString
]

{ #category : #private }
FileReference >> entry [
	"The name, the times of creation and change, whether it is a folder, and the size; or nil."
	(#('' '.' '..') includes: self basename) ifTrue: [
		^ (path = '/' or: [ path = '.' or: [ self startsAtFolder ] ]) ifTrue: [ { path. 0. 0. true. 0 } ] ].
	^ FilePlugin entryIn: self parent encodedPath named: self basename utf8Encoded
]

{ #category : #private }
FileReference >> startsAtFolder [
	^ (self class path: ((path first: (path lastIndexOf: $/)) ifEmpty: [ '.' ])) isDirectory
]

{ #category : 'naming' }
FileReference >> fullName [
	"Older VMs lack the primitive."
	| folder |
	(path beginsWith: '/') ifTrue: [ ^ path ].
	folder := (FilePlugin workingDirectory
		ifNil: [ OSEnvironment current at: 'PWD' ]
		ifNotNil: [ :bytes | bytes asByteArray utf8Decoded ]) asFileReference.
	^ (path = '.' ifTrue: [ folder ] ifFalse: [ folder / (path withoutPrefix: './') ]) pathString
]

{ #category : 'naming' }
FileReference >> basenameWithoutExtension [
	^ self extension ifEmpty: [ self basename ] ifNotEmpty: [ :each | self basename allButLast: each size + 1 ]
]

{ #category : 'naming' }
FileReference >> withExtension: aString [
	^ self class path: (path allButLast: self basename size) , self basenameWithoutExtension , '.' , aString
]

{ #category : 'naming' }
FileReference >> , extension [
	^ self class path: path , '.' , extension
]

{ #category : 'accessing' }
FileReference >> modificationTime [
	"The plugin counts local seconds from 1901."
	^ (DateAndTime year: 1901 month: 1 day: 1) + ((self entry ifNil: [ ^ FileDoesNotExist signalFor: path ]) at: 3) seconds
]

{ #category : 'accessing' }
FileReference >> childrenMatching: pattern [
	^ self children select: [ :each | pattern match: each basename ]
]

{ #category : 'accessing' }
FileReference >> allChildren [
	"This folder and all that lies beneath it."
	^ self isDirectory ifTrue: [ { self } , (self children gather: [ :each | each allChildren ]) ] ifFalse: [ { self } ]
]

{ #category : 'accessing' }
FileReference >> allFiles [
	^ self allChildren select: [ :each | each isFile ]
]

{ #category : 'changing' }
FileReference >> ensureCreateFile [
	self exists ifFalse: [ self parent ensureCreateDirectory. self contents: '' ]
]

{ #category : 'changing' }
FileReference >> ensureDeleteAll [
	self exists ifTrue: [ self deleteAll ]
]
