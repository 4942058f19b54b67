Extension { #name : 'SequenceableCollection' }

{ #category : '*Streams' }
SequenceableCollection class >> isStringClass [
	^ false
]

{ #category : '*Streams' }
SequenceableCollection >> putOn: aStream [
	self do: [ :each | each putOn: aStream ]
]
