"A short tour of the built-in Smalltalk, which `npm start` runs."

Class { #name : #Account, #superclass : #Object, #instVars : [ 'balance' ] }

Account >> initialize [ balance := 0 ]
Account >> balance [ ^ balance ]
Account >> deposit: amount [ balance := balance + amount ]
Account >> withdraw: amount [
	amount > balance ifTrue: [ ^ self error: 'Only ' , balance printString , ' left' ].
	balance := balance - amount
]

Integer >> fibonacci [ ^ self < 2 ifTrue: [ self ] ifFalse: [ (self - 1) fibonacci + (self - 2) fibonacci ] ]

show := [ :source |
	Transcript show: 'st> '; showCr: source; showCr: (Compiler evaluate: source) printString ].

show value: '30 factorial'.
show value: '(1/3) + (1/6)'.
show value: '((1 to: 10) select: #even) collect: [ :each | each squared ]'.
show value: '[ Account new deposit: 10; withdraw: 25 ] on: Error do: [ :error | error messageText ]'.
show value: '| queue | queue := SharedQueue new. [ 1 to: 3 do: [ :i | queue nextPut: i ] ] fork. queue next + queue next'.
show value: '(Account >> #withdraw:) sourceCode'.
show value: '[ 32 fibonacci ] timeToRun'.

Transcript cr; showCr: 'That ran on WebAssembly. For a REPL: npx wasmtalk'
