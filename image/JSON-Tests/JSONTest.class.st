"
Reading and writing JSON.
"
Class {
	#name : 'JSONTest',
	#superclass : 'TestCase',
	#category : 'JSON-Tests'
}

{ #category : 'tests' }
JSONTest >> testValues [
	self
		assert: (JSON parse: ' [1, -0.5, 1E2, true, false, null, "a", [], 12345678901234567890] ') printString
		equals: '#(1 -0.5 100.0 true false nil ''a'' #() 12345678901234567890)'
]

{ #category : 'tests' }
JSONTest >> testObjectsKeepTheirOrder [
	| text |
	text := '{"z":1,"a":{"b":[1.0e-7,"€"]},"e":{}}'.
	self assert: text parseAsJson asJson equals: text
]

{ #category : 'tests' }
JSONTest >> testEscapes [
	self assert: (JSON parse: '"\u00e9\ud83d\ude00\n\/\""') equals: 'é😀' , String lf , '/"'.
	self assert: (String withAll: { $". $\. Character lf. Character value: 1 }) asJson equals: '"\"\\\n\u0001"'.
	self assert: '"\uD800\n"' parseAsJson asJson equals: '"\uD800\n"'
]

{ #category : 'tests' }
JSONTest >> testMalformed [
	#( '' '[1,]' '{"a"}' '{a:1}' '01' '1.' '1e' '-' '+1' '"a' '"\x"' '"\u12"' 'nul' '[1] 2' ) do: [ :each |
		self should: [ JSON parse: each ] raise: JSONError ].
	self should: [ JSON parse: ('[' repeat: 5000) ] raise: JSONError
]

{ #category : 'tests' }
JSONTest >> testUnwritable [
	| cycle |
	cycle := OrderedCollection new.
	cycle add: cycle.
	self should: [ cycle asJson ] raise: JSONError.
	self should: [ Float nan asJson ] raise: JSONError.
	self should: [ Object new asJson ] raise: JSONError
]

{ #category : 'tests' }
JSONTest >> testPretty [
	self assert: (JSON prettyPrint: { #a -> #( 1 ) } asDictionary) lines equals: #( '{' '  "a": [' '    1' '  ]' '}' )
]

{ #category : 'tests' }
JSONTest >> testReaderTakesOneValueAtATime [
	| reader |
	reader := JSONReader on: '[1] "two" 3'.
	self assert: { reader nextValue. reader nextValue. reader document } equals: #( #( 1 ) 'two' 3 )
]

{ #category : 'tests' }
JSONTest >> testWriterIndents [
	| text |
	text := String streamContents: [ :out | (JSONWriter on: out) indent: ' '; writeObject: { #a -> #( 1 ) } ].
	self assert: text lines asArray equals: #( '{' ' "a": [' '  1' ' ]' '}' )
]
