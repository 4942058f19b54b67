Extension { #name : #Object }

{ #category : #'*System' }
Object >> toFinalizeSend: aSelector to: aReceiver with: anArgument [
	WeakRegistry default add: self executor: (ObjectFinalizer receiver: aReceiver selector: aSelector argument: anArgument)
]
