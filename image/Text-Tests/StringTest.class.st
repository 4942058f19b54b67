"
Strings, narrow and wide.
"
Class {
	#name : 'StringTest',
	#superclass : 'TestCase',
	#category : 'Text-Tests'
}

{ #category : 'tests' }
StringTest >> testWidening [
	| string alias |
	string := alias := 'abc' copy.
	string at: 2 put: $€.
	self assert: alias equals: 'a€c'.
	self assert: alias class equals: WideString.
	self assert: 'a' , '€' , 'b' equals: 'a€b'.
	self assert: (String with: $€ with: $a) equals: '€a'
]

{ #category : 'tests' }
StringTest >> testBadStores [
	self should: [ 'abc' copy at: 1 put: 65 ] raise: Error.
	self should: [ 'abc' copy at: 4 put: $a ] raise: SubscriptOutOfBounds.
	self should: [ 'abc' at: 0 ] raise: SubscriptOutOfBounds.
	self should: [ 'abc' , 3 ] raise: Error
]

{ #category : 'tests' }
StringTest >> testEqualityIgnoresWidth [
	self assert: 'abc' asWideString equals: 'abc'.
	self assert: 'abc' asWideString hash equals: 'abc' hash.
	self deny: 'abc' = #[ 97 98 99 ]
]

{ #category : 'tests' }
StringTest >> testOrder [
	self assert: #( 'b' '€' 'ab' 'B' 'a' '' ) sorted equals: #( '' 'B' 'a' 'ab' 'b' '€' ).
	self assert: { 'a' compare: 'B'. 'ÉA' sameAs: 'éa' } equals: #( 1 true )
]

{ #category : 'tests' }
StringTest >> testSearching [
	self
		assert: { 'banana' findString: 'nan'. 'banana' indexOf: $€. 'a€b' findString: 'b'. 'ab' findString: 'abc' }
		equals: #( 3 0 3 0 ).
	self assert: ('Hello' includesSubstring: 'ELL' caseSensitive: false).
	self assert: ('banana' copyReplaceAll: 'an' with: '€') equals: 'b€€a'
]

{ #category : 'tests' }
StringTest >> testMatch [
	#( '*' 'a*c' 'A#C' '*b*' 'abc*' ) do: [ :each | self assert: (each match: 'abc') ].
	#( '' 'a*b' '##' 'abc#' ) do: [ :each | self deny: (each match: 'abc') ].
	self assert: ('*aab' match: 'aaaab')
]

{ #category : 'tests' }
StringTest >> testSplittingAndJoining [
	self assert: ' a  b ' substrings equals: #( 'a' 'b' ).
	self assert: ('a,b;;c' substrings: ',;') equals: #( 'a' 'b' 'c' ).
	self assert: ('a,,b' splitOn: $,) asArray equals: #( 'a' '' 'b' ).
	self assert: ('a' , String crlf , String lf , 'b' , String cr , 'c') lines equals: #( 'a' '' 'b' 'c' ).
	self assert: (', ' join: #( 1 a 'b' )) equals: '1, a, b'
]

{ #category : 'tests' }
StringTest >> testFormatting [
	self assert: ('{1} + {2} \{' format: #( 1 'b' )) equals: '1 + b {'.
	self assert: ('{name}' format: { 'name' -> 3 } asDictionary) equals: '3'.
	self
		assert: { '  a ' trimBoth. '   ' trimBoth. 'a' padLeftTo: 3. 'abcdefghij' contractTo: 7. 'été' capitalized }
		equals: #( 'a' '' '  a' 'ab...ij' 'Été' )
]

{ #category : 'tests' }
StringTest >> testCollect [
	self assert: ('ab' collect: #asUppercase) equals: 'AB'.
	self assert: ('ab' collect: #value) equals: #( 97 98 )
]

{ #category : 'tests' }
StringTest >> testPrinting [
	self assert: ('it''s') printString equals: '''it''''s'''.
	self assert: (String readFrom: 'it''s' printString) equals: 'it''s'
]

{ #category : 'tests' }
StringTest >> testOnlyStringsAreOrdered [
	self should: [ 'a' < 3 ] raise: Error.
	self should: [ 'a' >= nil ] raise: Error
]

{ #category : 'tests' }
StringTest >> testMixedWidthsCompareWhenHot [
	100 timesRepeat: [
		self assert: 'ab' < 'ac'; assert: 'ab' asWideString < 'ac'; assert: 'ab' = 'ab' asWideString; deny: 'a€' = 'a¬' ]
]

{ #category : 'tests' }
StringTest >> testComparingLongStrings [
	250 to: 300 do: [ :size |
		| string |
		string := String new: size withAll: $a.
		self assert: string = string copy.
		self assert: string < (string copyWith: $a).
		self assert: string > (string copy at: size put: $A; yourself) ]
]

{ #category : 'tests' }
StringTest >> testPluralsAndEllipses [
	self assert: { 'cat' asPluralBasedOn: 1. 'cat' asPluralBasedOn: #(). 'abcdef' truncateWithElipsisTo: 5 } equals: #( 'cat' 'cats' 'ab...' )
]
