Extension { #name : #Symbol }

{ #category : #'*Kernel' }
Symbol >> flushCache [
	"Make the VM forget its lookups of this selector."
	<primitive: 119>
	Object flushCache
]
