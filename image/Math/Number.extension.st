Extension { #name : 'Number' }

{ #category : '*Math' }
Number >> nthRoot: degree [
	"Exact when the root is a whole number of moderate size."
	| root |
	(self negative and: [ degree odd ]) ifTrue: [ ^ (self negated nthRoot: degree) negated ].
	root := self raisedTo: 1.0 / degree.
	^ (root isFinite and: [ (root rounded raisedTo: degree) = self ])
		ifTrue: [ self coerce: root rounded ]
		ifFalse: [ root ]
]
