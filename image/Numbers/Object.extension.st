Extension { #name : 'Object' }

{ #category : '*Numbers' }
Object >> adaptToNumber: aNumber andSend: selector [
	^ self error: selector printString , ' needs a number, not ' , self printString
]

{ #category : '*Numbers' }
Object >> adaptToNumber: aNumber andCompare: selector [
	^ self adaptToNumber: aNumber andSend: selector
]
