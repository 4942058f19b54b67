Extension { #name : 'CompiledCode' }

{ #category : '*Compiler' }
CompiledCode >> endPC [
	"My bytes are: bytecodes, source index, pairs of pc step and line step, and the count of bytecodes in three bytes."
	| last |
	last := self size.
	^ self initialPC - 1 + (self at: last - 2) + ((self at: last - 1) bitShift: 8) + ((self at: last) bitShift: 16)
]

{ #category : '*Compiler' }
CompiledCode >> trailerNumbers [
	"Each takes seven bits a byte, low bits first."
	| numbers number shift |
	numbers := OrderedCollection new.
	number := shift := 0.
	self endPC + 1 to: self size - 3 do: [ :index |
		number := number + (((self at: index) bitAnd: 127) bitShift: shift).
		shift := shift + 7.
		(self at: index) < 128 ifTrue: [
			numbers add: number.
			number := shift := 0 ] ].
	^ numbers
]

{ #category : '*Compiler' }
CompiledCode >> lineAt: pc [
	"The source line of the bytecode at pc."
	| numbers start line |
	numbers := self trailerNumbers.
	start := self initialPC.
	line := 0.
	2 to: numbers size by: 2 do: [ :index |
		| step |
		start := start + (numbers at: index).
		(start > pc and: [ index > 2 ]) ifTrue: [ ^ line ].
		step := numbers at: index + 1.
		line := step odd ifTrue: [ line - (step // 2) ] ifFalse: [ line + (step // 2) ] ].
	^ line
]
