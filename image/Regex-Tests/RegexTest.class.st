"
Regular expressions.
"
Class {
	#name : 'RegexTest',
	#superclass : 'TestCase',
	#category : 'Regex-Tests'
}

{ #category : 'tests' }
RegexTest >> testWholeMatches [
	#(
		('a.c' 'abc' 'ac') ('a*b+c?' 'aabb' 'aac') ('a|ab' 'ab' 'b') ('(ab){2,3}' 'ababab' 'ab') ('a{2}' 'aa' 'aaa') ('a{2,}' 'aaaa' 'a')
		('[a-c-]+' 'ab-' 'd') ('[^\d]' 'x' '4') ('[]\]]' ']' '[') ('\w+\s\D' 'é_1 x' 'a 1') ('\.\n?' '.' 'x') ('(a*)*' '' 'b') ('(?:a|)b' 'b' 'aab')
	) do: [ :each |
		self assert: (each second matchesRegex: each first) description: each first.
		self deny: (each third matchesRegex: each first) description: each first ]
]

{ #category : 'tests' }
RegexTest >> testSearching [
	| regex |
	regex := Regex for: '(\w+)@(\w+)(!)?' ignoringCase: false.
	self assert: (regex search: 'to me@home now').
	self assert: ((1 to: regex subexpressionCount) collect: [ :each | regex subexpression: each ]) equals: #( 'me@home' 'me' 'home' nil ).
	self deny: (regex matchesPrefix: ' me@home').
	self assert: (regex subexpression: 1) equals: nil
]

{ #category : 'tests' }
RegexTest >> testAllMatches [
	self assert: ('<a><b>' allRegexMatches: '<.*>') asArray equals: #( '<a><b>' ).
	self assert: ('<a><b>' allRegexMatches: '<.*?>') asArray equals: #( '<a>' '<b>' ).
	self assert: ('baac' allRegexMatches: 'a*') asArray equals: #( '' 'aa' '' '' ).
	self assert: ('cat concat cat' allRegexMatches: '\bcat\b') size equals: 2.
	self assert: ('ab' , String lf , 'cd' allRegexMatches: '^.|.$') asArray equals: #( 'a' 'b' 'c' 'd' ).
	self assert: ('a1 b22' regex: '\d+' matchesCollect: #asInteger) asArray equals: #( 1 22 )
]

{ #category : 'tests' }
RegexTest >> testReplacingAndSplitting [
	self assert: ('a1b22' copyWithRegex: '\d+' matchesReplacedWith: '#') equals: 'a#b#'.
	self assert: ('one two' copyWithRegex: '\b\w' matchesTranslatedUsing: #asUppercase) equals: 'One Two'.
	self assert: ('a, b,c' splitOn: ', *' asRegex) asArray equals: #( 'a' 'b' 'c' )
]

{ #category : 'tests' }
RegexTest >> testIgnoringCase [
	self assert: ('Éa' matchesRegexIgnoringCase: 'é[A-C]').
	self deny: ('a' matchesRegexIgnoringCase: '[^A]')
]

{ #category : 'tests' }
RegexTest >> testNoPatternTakesExponentialTime [
	self deny: ((String new: 200 withAll: $a) matchesRegex: '(a*)*b')
]

{ #category : 'tests' }
RegexTest >> testMalformedPatternsAreRefused [
	#( '(' ')' '[a' '*' 'a**' 'a{' 'a{3,2}' '[b-a]' '\' '\q' '(?=a)' '[[:alpha:]]' 'a{1000000}' ) do: [ :each |
		self should: [ RegexParser new stepsFor: each ignoringCase: false ] raise: RegexSyntaxError description: each ]
]
