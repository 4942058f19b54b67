Extension { #name : #Array }

{ #category : #'*Kernel' }
Array >> elementsExchangeIdentityWith: anArray [
	"Swap all references to each of my elements with those to its partner in anArray."
	<primitive: 128 error: code>
	^ self primitiveFailed: code
]

{ #category : #'*Kernel' }
Array >> elementsForwardIdentityTo: anArray [
	"Redirect all references to each of my elements to its partner, which takes over the identity hash."
	<primitive: 72 error: code>
	^ self primitiveFailed: code
]

{ #category : #'*Kernel' }
Array >> elementsForwardIdentityTo: anArray copyHash: aBoolean [
	<primitive: 249 error: code>
	^ self primitiveFailed: code
]
