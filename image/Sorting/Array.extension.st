Extension { #name : 'Array' }

{ #category : '*Sorting' }
Array >> sort: aBlock [
	"A merge sort, stable if the block accepts equal elements as <= does. It works on copies, so
	that a failing block loses no element."
	| sorted |
	self size < 2 ifTrue: [ ^ self ].
	sorted := self shallowCopy.
	sorted mergeSortFrom: 1 to: self size using: self shallowCopy by: (aBlock ifNil: [ [ :a :b | a <= b ] ]).
	self replaceFrom: 1 to: self size with: sorted startingAt: 1
]

{ #category : '*Sorting' }
Array >> mergeSortFrom: first to: last using: twin by: aBlock [
	"On entry both arrays hold the same elements in this range; they swap roles at each level."
	| middle left right target a b |
	middle := first + last bitShift: -1.
	first < middle ifTrue: [ twin mergeSortFrom: first to: middle using: self by: aBlock ].
	middle + 1 < last ifTrue: [ twin mergeSortFrom: middle + 1 to: last using: self by: aBlock ].
	left := target := first.
	right := middle + 1.
	[ left <= middle and: [ right <= last ] ] whileTrue: [
		a := twin at: left.
		b := twin at: right.
		(aBlock value: a value: b)
			ifTrue: [ self at: target put: a. left := left + 1 ]
			ifFalse: [ self at: target put: b. right := right + 1 ].
		target := target + 1 ].
	self replaceFrom: target to: last with: twin startingAt: (left <= middle ifTrue: [ left ] ifFalse: [ right ])
]
