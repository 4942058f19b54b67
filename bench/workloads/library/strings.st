"Splits, joins, searches, compares and changes the case of text."!

BenchWorkload subclass: #StringsWorkload
	instanceVariableNames: 'text'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!StringsWorkload methodsFor: 'running'!
setUp
	text := String streamContents: [:out | (self words: 3000) do: [:each | out nextPutAll: each; space]]!

run
	| words shouted |
	words := text substrings.
	shouted := words collect: [:each | each asUppercase, '-', each reversed].
	^ {(text select: [:each | each isVowel]) size.
		(words select: [:each | each beginsWith: 'a']) size.
		(text copyReplaceAll: 'e' with: 'ee') size.
		shouted inject: '' into: [:last :each | each > last ifTrue: [each] ifFalse: [last]].
		text occurrencesOf: $q}!

expected
	^ #(3180 124 20027 'ZZZZZZZZ-zzzzzzzz' 639)! !
