"
The class of false.
"
Class {
	#name : #False,
	#superclass : #Boolean,
	#category : #Kernel
}

{ #category : #logic }
False >> & aBoolean [
	^ false
]

{ #category : #logic }
False >> | aBoolean [
	^ aBoolean
]

{ #category : #logic }
False >> not [
	^ true
]

{ #category : #logic }
False >> and: aBlock [
	^ false
]

{ #category : #logic }
False >> or: aBlock [
	^ aBlock value
]

{ #category : #control }
False >> ifTrue: trueBlock [
	^ nil
]

{ #category : #control }
False >> ifFalse: falseBlock [
	^ falseBlock value
]

{ #category : #control }
False >> ifTrue: trueBlock ifFalse: falseBlock [
	^ falseBlock value
]

{ #category : #control }
False >> ifFalse: falseBlock ifTrue: trueBlock [
	^ falseBlock value
]

{ #category : #converting }
False >> asBit [
	^ 0
]

{ #category : #printing }
False >> printOn: aStream [
	aStream nextPutAll: 'false'
]
