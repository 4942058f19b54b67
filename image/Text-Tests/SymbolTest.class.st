"
Symbols are unique, unchangeable and weakly held.
"
Class {
	#name : 'SymbolTest',
	#superclass : 'TestCase',
	#category : 'Text-Tests'
}

{ #category : 'tests' }
SymbolTest >> testUnique [
	self assert: ('print' , 'On:') asSymbol == #printOn:.
	self assert: 'size' asWideString asSymbol == #size.
	self assert: '€' copy asSymbol == #'€'.
	self assert: { #a class. #'€' class. (#a , #b) class } equals: { ByteSymbol. WideSymbol. ByteString }.
	self assert: #abc = 'abc' & ('abc' = #abc)
]

{ #category : 'tests' }
SymbolTest >> testUnchangeable [
	self should: [ #abc at: 1 put: $x ] raise: Error.
	self should: [ #abc replaceFrom: 1 to: 1 with: 'x' ] raise: Error.
	self assert: #cba sorted equals: 'abc'
]

{ #category : 'tests' }
SymbolTest >> testTableGrows [
	| symbols |
	symbols := (1 to: Symbol allSymbols size) collect: [ :each | ('grown' , each printString) asSymbol ].
	self assert: (symbols allSatisfy: [ :each | each asString asSymbol == each ]).
	self assert: 'yourself' asSymbol == #yourself
]

{ #category : 'tests' }
SymbolTest >> testUnusedSymbolIsCollected [
	[ ('short' , 'Lived') asSymbol. nil ] value.
	Smalltalk garbageCollect.
	self assert: (Symbol lookup: 'shortLived') equals: nil
]

{ #category : 'tests' }
SymbolTest >> testSelectors [
	self assert: (#( size #+ #at:put: #'a b' #'a:b' #'' ) collect: #numArgs) equals: #( 0 1 2 -1 -1 -1 ).
	self assert: #at:put: keywords equals: #( 'at:' 'put:' ).
	self assert: (#( #a: #+ #'a b' )) printString equals: '#(#a: #+ #''a b'')'.
	self assert: (#( 1 2 3 ) inject: 0 into: #+) equals: 6
]
