"
The in-memory streams.
"
Class {
	#name : 'StreamTest',
	#superclass : 'TestCase',
	#category : 'Streams-Tests'
}

{ #category : 'tests' }
StreamTest >> testReading [
	| in |
	in := 'one two--three' readStream.
	self
		assert: { in peek. in upTo: Character space. in upToAll: '--'. in next: 2. in next: 9. in next. in atEnd }
		equals: #( $o 'one' 'two' 'th' 'ree' nil true )
]

{ #category : 'tests' }
StreamTest >> testPositioning [
	| in |
	in := #( 1 2 3 4 ) readStream.
	self
		assert: { in skipTo: 2. in position. in peekFor: 3. in back. in skipTo: 9. in atEnd }
		equals: #( true 2 true 3 false true ).
	self should: [ in position: 5 ] raise: Error.
	self should: [ in nextPut: 1 ] raise: Error
]

{ #category : 'tests' }
StreamTest >> testWriting [
	| out |
	out := WriteStream on: String new.
	out nextPutAll: 'a'; space; print: 'b'; << 3; << $€; << #c; tab; cr.
	self assert: out contents equals: 'a ''b''3€c' , String tab , String lf.
	self assert: ((WriteStream with: 'ab') nextPut: $c; contents) equals: 'abc'.
	self assert: (Array streamContents: [ :each | each << 1 << #( 2 3 ) ]) equals: #( 1 2 3 ).
	self
		assert: (OrderedCollection streamContents: [ :each | each nextPutAll: (1 to: 99) ])
		equals: (1 to: 99) asOrderedCollection
]

{ #category : 'tests' }
StreamTest >> testReadingWhatWasWritten [
	| stream |
	stream := ReadWriteStream on: (String new: 20).
	stream nextPutAll: 'hello'; reset.
	self assert: (stream next: 2) equals: 'he'.
	stream nextPut: $L.
	self assert: (stream upTo: Character null) equals: 'lo'.
	self assert: stream contents equals: 'heLlo'
]

{ #category : 'tests' }
StreamTest >> testAbstractStreamsLeaveTheirBasicsToSubclasses [
	self should: [ Stream new upToEnd ] raise: SubclassResponsibility.
	self should: [ Stream new print: 1 ] raise: SubclassResponsibility
]

{ #category : 'tests' }
StreamTest >> testPositionableStreamOnARange [
	| in |
	in := PositionableStream on: 'abcdef' from: 2 to: 5.
	self assert: { in next. in match: 'cd'. in upToEnd. in atEnd } equals: #( $b true 'e' true ).
	self should: [ in position: 100 ] raise: Error
]

{ #category : 'tests' }
StreamTest >> testEnsureASpace [
	self assert: (String streamContents: [ :out | out << 'a'; ensureASpace; ensureASpace ]) equals: 'a '
]
