Extension { #name : 'SequenceableCollection' }

{ #category : '*Streams' }
SequenceableCollection >> putOn: aStream [
	self do: [ :each | aStream << each ]
]
