"
Files and folders, in a folder of the test's own under the working directory.
"
Class {
	#name : #FileTest,
	#superclass : #TestCase,
	#instVars : [
		'folder',
		'file'
	],
	#category : #'System-Tests'
}

{ #category : #running }
FileTest >> setUp [
	folder := ('file-test-' , Smalltalk utcMicroseconds printString) asFileReference createDirectory.
	file := folder / 'données€.txt'
]

{ #category : #running }
FileTest >> tearDown [
	folder ifNotNil: [ folder deleteAll ]
]

{ #category : #tests }
FileTest >> testTextIsUtf8 [
	file contents: 'aé€😀'.
	self assert: file binaryContents equals: #[97 195 169 226 130 172 240 159 152 128].
	self assert: file contents equals: 'aé€😀'.
	self assert: file size equals: 10
]

{ #category : #tests }
FileTest >> testCharactersAcrossBufferEnds [
	| text |
	text := String new: 12000 withAll: $€.
	file contents: text.
	self assert: (file readStreamDo: [ :stream | stream next: 20000 ]) equals: text
]

{ #category : #tests }
FileTest >> testLines [
	file writeStreamDo: [ :stream | stream print: 1; lf; nextPutAll: 'é'; nextPut: $!; lf ].
	file readStreamDo: [ :stream |
		self assert: { stream nextLine. stream peek. stream nextLine. stream atEnd. stream next } equals: #('1' $é 'é!' true nil) ]
]

{ #category : #tests }
FileTest >> testReadingAndWritingShareAPosition [
	file contents: 'abcdef'.
	FileStream fileNamed: file pathString do: [ :stream |
		self assert: (stream next: 2) equals: 'ab'.
		stream nextPut: $X.
		self assert: { stream position. stream next. stream contents. stream next } equals: #(3 $d 'abXdef' $e).
		stream setToEnd; nextPut: $g; position: 1; skip: 1.
		self assert: stream upToEnd equals: 'Xdefg' ]
]

{ #category : #tests }
FileTest >> testReplacingAndAppending [
	file contents: 'a long text'; contents: 'short'; appendStreamDo: [ :stream | stream nextPutAll: 'er' ].
	self assert: file contents equals: 'shorter'
]

{ #category : #tests }
FileTest >> testBytes [
	file binaryWriteStreamDo: [ :stream | stream nextPut: 255; nextPutAll: #(0 1) ].
	self assert: (file binaryReadStreamDo: [ :stream | { stream next. stream next: 5 } ]) equals: #(255 #[0 1]).
	self should: [ file contents ] raise: Error
]

{ #category : #tests }
FileTest >> testRefusals [
	| stream |
	self should: [ file contents ] raise: FileDoesNotExist.
	self should: [ file delete ] raise: FileDoesNotExist.
	self should: [ folder readStream ] raise: FileError.
	self should: [ (folder / 'missing' / 'file') writeStream ] raise: FileError.
	file contents: 'kept'.
	self should: [ FileStream newFileNamed: file ] raise: FileAlreadyExists.
	self should: [ folder delete ] raise: FileError.
	stream := file readStream.
	self should: [ stream nextPut: $a ] raise: FileError.
	stream close; close.
	self should: [ stream next ] raise: FileError.
	self assert: file contents equals: 'kept'
]

{ #category : #tests }
FileTest >> testFolders [
	(folder / 'a' / 'b') ensureCreateDirectory.
	file contents: ''.
	self assert: folder childNames equals: #('a' 'données€.txt').
	self assert: { folder files. folder directories } equals: { { file }. { folder / 'a' } }.
	self assert: (folder / 'a' / '..') isDirectory.
	self deny: (folder / 'missing' / '..') exists
]

{ #category : #tests }
FileTest >> testMovingNeverOverwrites [
	| copy |
	file contents: 'text'.
	copy := file copyTo: folder / 'copy'.
	self should: [ file moveTo: copy ] raise: FileAlreadyExists.
	self assert: (file renameTo: 'renamed') contents equals: 'text'.
	self assert: folder childNames equals: #('copy' 'renamed')
]

{ #category : #tests }
FileTest >> testPaths [
	| path |
	path := '/one/two.tar.gz/' asFileReference.
	self assert: { path basename. path extension. path parent pathString. path parent parent pathString } equals: #('two.tar.gz' 'gz' '/one' '/').
	self assert: 'name' asFileReference parent equals: FileReference workingDirectory.
	self should: [ '' asFileReference ] raise: FileError
]

{ #category : 'tests' }
FileTest >> testPluginAnswersNilForAFailure [
	self assert: (FilePlugin open: file encodedPath writable: false) equals: nil.
	file contents: 'abc'.
	self assert: ((FilePlugin entryIn: folder encodedPath named: file basename utf8Encoded) at: 5) equals: 3
]

{ #category : 'tests' }
FileTest >> testNames [
	self assert: { file basenameWithoutExtension. (file withExtension: 'md') basename. (file , 'gz') extension }
		equals: #( 'données€' 'données€.md' 'gz' ).
	self assert: { FileLocator root fullName. FileSystem workingDirectory } equals: { '/'. '.' asFileReference }.
	self assert: (file fullName beginsWith: '/') & (file fullName endsWith: '/' , file pathString)
]

{ #category : 'tests' }
FileTest >> testWalking [
	| deep |
	deep := (folder / 'a' / 'b.st') ensureCreateFile.
	file ensureCreateFile.
	self assert: { folder allFiles. folder childrenMatching: '*.txt' } equals: { { deep. file }. { file } }.
	self assert: (DateAndTime now - file modificationTime) abs < 10 minutes
]
