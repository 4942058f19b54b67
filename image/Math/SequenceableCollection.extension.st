Extension { #name : 'SequenceableCollection' }

{ #category : '*Math' }
SequenceableCollection >> shuffle [
	self shuffleBy: Random default
]

{ #category : '*Math' }
SequenceableCollection >> shuffleBy: aRandom [
	self size to: 2 by: -1 do: [ :index | self swap: index with: (aRandom nextInteger: index) ]
]

{ #category : '*Math' }
SequenceableCollection >> shuffled [
	^ self shuffledBy: Random default
]

{ #category : '*Math' }
SequenceableCollection >> shuffledBy: aRandom [
	^ (self copyWithElements: self) shuffleBy: aRandom
]
