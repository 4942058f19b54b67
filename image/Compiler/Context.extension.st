Extension { #name : 'Context' }

{ #category : '*Compiler' }
Context >> sourceLocation [
	"Answer 'file:line' for the message that I am sending, or nil if that is not known."
	| file |
	file := method method sourceFile ifNil: [ ^ nil ].
	^ file name , ':' , (method lineAt: (pc ifNil: [ 0 ]) - 1) printString
]
