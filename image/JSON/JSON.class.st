"
Converts between objects and JSON text. Objects read as OrderedDictionaries with String keys,
arrays as Arrays, and null as nil. A class joins in writing by implementing jsonOn:.
"
Class {
	#name : 'JSON',
	#superclass : 'Object',
	#category : 'JSON'
}

{ #category : 'converting' }
JSON class >> parse: stringOrStream [
	^ (JSONReader on: (stringOrStream isStream ifTrue: [ stringOrStream upToEnd ] ifFalse: [ stringOrStream ])) document
]

{ #category : 'converting' }
JSON class >> stringify: anObject [
	^ String streamContents: [ :out | (JSONWriter on: out) write: anObject ]
]

{ #category : 'converting' }
JSON class >> prettyPrint: anObject [
	^ String streamContents: [ :out | (JSONWriter on: out) indent: '  '; write: anObject ]
]

{ #category : 'converting' }
JSON class >> fromString: aString [
	^ self parse: aString
]

{ #category : 'converting' }
JSON class >> toString: anObject [
	^ self stringify: anObject
]

{ #category : 'converting' }
JSON class >> maximumDepth [
	"Deeper nesting is refused, which also stops a cycle."
	^ 1000
]
