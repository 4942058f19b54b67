"
The class of true.
"
Class {
	#name : #True,
	#superclass : #Boolean,
	#category : #Kernel
}

{ #category : #logic }
True >> & aBoolean [
	^ aBoolean
]

{ #category : #logic }
True >> | aBoolean [
	^ true
]

{ #category : #logic }
True >> not [
	^ false
]

{ #category : #logic }
True >> and: aBlock [
	^ aBlock value
]

{ #category : #logic }
True >> or: aBlock [
	^ true
]

{ #category : #control }
True >> ifTrue: trueBlock [
	^ trueBlock value
]

{ #category : #control }
True >> ifFalse: falseBlock [
	^ nil
]

{ #category : #control }
True >> ifTrue: trueBlock ifFalse: falseBlock [
	^ trueBlock value
]

{ #category : #control }
True >> ifFalse: falseBlock ifTrue: trueBlock [
	^ trueBlock value
]

{ #category : #converting }
True >> asBit [
	^ 1
]

{ #category : #printing }
True >> printOn: aStream [
	aStream nextPutAll: 'true'
]
