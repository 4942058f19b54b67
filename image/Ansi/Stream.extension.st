Extension { #name : 'Stream' }

{ #category : '*Ansi' }
Stream >> peekFor: anObject [
	(self atEnd not and: [ self peek = anObject ]) ifFalse: [ ^ false ].
	self next.
	^ true
]

{ #category : '*Ansi' }
Stream >> skipTo: anObject [
	[ self atEnd ] whileFalse: [ self next = anObject ifTrue: [ ^ true ] ].
	^ false
]
