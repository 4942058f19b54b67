Extension { #name : 'Number' }

{ #category : '*JSON' }
Number >> jsonOn: aWriter [
	| number |
	number := self isInteger ifTrue: [ self ] ifFalse: [ self asFloat ].
	number isFinite ifFalse: [ aWriter refuse: number printString ].
	aWriter writeToken: number printString
]
