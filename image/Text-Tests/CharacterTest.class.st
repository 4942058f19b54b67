"
Characters and their Unicode classes.
"
Class {
	#name : 'CharacterTest',
	#superclass : 'TestCase',
	#category : 'Text-Tests'
}

{ #category : 'tests' }
CharacterTest >> testCodes [
	self
		assert: { $a value. 97 asCharacter. $7 digitValue. Character digitValue: 11. $a + 1 }
		equals: #( 97 $a 7 $B $b ).
	self assert: (Character value: 16r1F600) == $😀.
	self should: [ Character value: -1 ] raise: Error
]

{ #category : 'tests' }
CharacterTest >> testClasses [
	self assert: ('aZéЖ中ب1٣ _€' select: #isLetter) equals: 'aZéЖ中ب'.
	self assert: ('a1٣' select: #isDigit) equals: '1٣'.
	self assert: ('aZéÉжЖ中ß' select: #isUppercase) equals: 'ZÉЖ'.
	self assert: ('aZéÉжЖ中ß' select: #isLowercase) equals: 'aéжß'.
	self assert: (Character value: 16r2003) isSeparator
]

{ #category : 'tests' }
CharacterTest >> testCase [
	self assert: 'aéÿāжω×1' asUppercase equals: 'AÉŸĀЖΩ×1'.
	self assert: 'AÉŸĀЖΩ×1' asLowercase equals: 'aéÿāжω×1'
]

{ #category : 'tests' }
CharacterTest >> testPrinting [
	self
		assert: ({ $a. Character space. Character value: 1 } collect: #printString)
		equals: #( '$a' 'Character space' 'Character value: 1' )
]

{ #category : 'tests' }
CharacterTest >> testUnicodeTablesBeyondAscii [
	self assert: { Unicode toUppercase: 16r3B1. Unicode toLowercase: 16r416. Unicode isDigit: 16r660. Unicode isLetter: 16rD7. Unicode isSeparator: 16r2003 }
		equals: #( 16r391 16r436 true false true )
]
