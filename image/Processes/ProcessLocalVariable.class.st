"
A subclass of mine is a variable that has a value of its own in each process.
"
Class {
	#name : #ProcessLocalVariable,
	#superclass : #Object,
	#category : #Processes
}

{ #category : #accessing }
ProcessLocalVariable class >> default [
	^ nil
]

{ #category : #accessing }
ProcessLocalVariable class >> value [
	^ Processor activeProcess variables at: self ifAbsent: [ self default ]
]

{ #category : #accessing }
ProcessLocalVariable class >> value: anObject [
	Processor activeProcess variables at: self put: anObject
]
