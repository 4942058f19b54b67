"
What the image does on its own when it starts with one of these arguments, on any VM:
	--test [PATTERN]                 runs the matching tests; exits with 1 unless all pass
	--send Class selector [ARG...]   sends a class a message with string arguments, and prints the answer
With any other arguments the image idles until its host gives it work.
"
Class {
	#name : #CommandLine,
	#superclass : #Object,
	#category : #System
}

{ #category : #running }
CommandLine class >> start [
	| arguments |
	arguments := Smalltalk arguments.
	(arguments notEmpty and: [ #('--test' '--send') includes: arguments first ]) ifTrue: [
		[ self run: arguments ] forkAt: Processor userSchedulingPriority named: 'main' ]
]

{ #category : #running }
CommandLine class >> run: arguments [
	| session status |
	session := Smalltalk session.
	Smalltalk unhandledErrorHandler: [ :exception | Smalltalk printError: exception; exitFailure ].
	status := arguments first = '--test'
		ifTrue: [ self test: arguments allButFirst ]
		ifFalse: [ self send: arguments allButFirst ].
	"An image that was saved by this command has a command line of its own when it resumes."
	session == Smalltalk session ifTrue: [ Smalltalk exit: status ]
]

{ #category : #private }
CommandLine class >> test: arguments [
	arguments size > 1 ifTrue: [ ^ self refuse: 'Usage: --test [PATTERN]' ].
	^ (TestRunner runMatching: (arguments at: 1 ifAbsent: [ '' ])) exitCode
]

{ #category : #private }
CommandLine class >> send: arguments [
	| class selector session answer |
	(arguments size >= 2 and: [ arguments second asSymbol numArgs = (arguments size - 2) ]) ifFalse: [
		^ self refuse: 'Usage: --send Class selector [ARG...], with one ARG for each keyword' ].
	class := (Smalltalk classNamed: arguments first) ifNil: [ ^ self refuse: 'There is no class ' , arguments first ].
	selector := arguments second asSymbol.
	session := Smalltalk session.
	answer := class perform: selector withArguments: (arguments allButFirst: 2).
	(answer ~~ class and: [ session == Smalltalk session ]) ifTrue: [ Smalltalk stdout showCr: answer displayString ].
	^ 0
]

{ #category : #private }
CommandLine class >> refuse: aString [
	Smalltalk stderr showCr: aString.
	^ 2
]
