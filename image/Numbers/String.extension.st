Extension { #name : 'String' }

{ #category : '*Numbers' }
String >> asNumber [
	^ NumberParser parse: self
]

{ #category : '*Numbers' }
String >> asFloat [
	^ self asNumber asFloat
]

{ #category : '*Numbers' }
String >> asInteger [
	"The first integer in the string, with its sign, or nil."
	| start |
	start := self findFirst: [ :each | each between: $0 and: $9 ].
	start = 0 ifTrue: [ ^ nil ].
	^ Integer
		readFrom: (self copyFrom: ((self at: start - 1 ifAbsent: [ ]) == $- ifTrue: [ start - 1 ] ifFalse: [ start ]))
]

{ #category : '*Numbers' }
String >> adaptToNumber: aNumber andSend: selector [
	^ aNumber perform: selector with: self asNumber
]
