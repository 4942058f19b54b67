Extension { #name : #Object }

{ #category : #'*System' }
Object >> toFinalizeSend: aSelector to: aReceiver with: anArgument [
	WeakRegistry default add: self executor: (ObjectFinalizer receiver: aReceiver selector: aSelector argument: anArgument)
]

{ #category : '*System' }
Object >> inform: aString [
	Transcript showCr: aString
]

{ #category : '*System' }
Object >> traceCr [
	self displayNl
]

{ #category : '*System' }
Object >> traceCr: anObject [
	anObject displayNl
]

{ #category : '*System' }
Object >> trace: anObject [
	Transcript display: anObject
]

{ #category : '*System' }
Object >> logCr [
	self displayNl
]

{ #category : '*System' }
Object >> inspect [
	"There is no inspector, so this prints the receiver and its instance variables."
	Transcript showCr: (self printStringLimitedTo: 500).
	self class allInstVarNames withIndexDo: [ :name :index |
		Transcript tab; show: name; show: ': '; showCr: ((self instVarAt: index) printStringLimitedTo: 500) ]
]
