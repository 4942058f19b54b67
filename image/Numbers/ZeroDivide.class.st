"
Signalled on division by zero. Resuming it supplies the quotient.
"
Class {
	#name : 'ZeroDivide',
	#superclass : 'ArithmeticError',
	#instVars : [ 'dividend' ],
	#category : 'Numbers'
}

{ #category : 'signalling' }
ZeroDivide class >> dividend: aNumber [
	^ self new dividend: aNumber
]

{ #category : 'signalling' }
ZeroDivide class >> signalWithDividend: aNumber [
	^ (self dividend: aNumber) signal: 'Division by zero'
]

{ #category : 'accessing' }
ZeroDivide >> dividend [
	^ dividend
]

{ #category : 'accessing' }
ZeroDivide >> dividend: aNumber [
	dividend := aNumber
]

{ #category : 'accessing' }
ZeroDivide >> isResumable [
	^ true
]
