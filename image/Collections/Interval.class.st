"
An arithmetic progression from start to stop. It cannot be changed, and its copies are Arrays.
"
Class {
	#name : 'Interval',
	#superclass : 'SequenceableCollection',
	#instVars : [ 'start', 'stop', 'step' ],
	#category : 'Collections'
}

{ #category : 'instance creation' }
Interval class >> from: start to: stop [
	^ self from: start to: stop by: 1
]

{ #category : 'instance creation' }
Interval class >> from: start to: stop by: step [
	step = 0 ifTrue: [ ^ self error: 'The step of an interval must not be zero' ].
	^ self basicNew setFrom: start to: stop by: step
]

{ #category : 'accessing' }
Interval >> size [
	^ (step > 0 ifTrue: [ stop < start ] ifFalse: [ stop > start ]) ifTrue: [ 0 ] ifFalse: [ stop - start // step + 1 ]
]

{ #category : 'accessing' }
Interval >> at: index [
	(index isInteger and: [ index between: 1 and: self size ]) ifFalse: [ ^ self errorSubscriptBounds: index ].
	^ index - 1 * step + start
]

{ #category : 'accessing' }
Interval >> at: index put: anObject [
	^ self error: 'An Interval cannot be changed'
]

{ #category : 'accessing' }
Interval >> increment [
	^ step
]

{ #category : 'adding' }
Interval >> add: anObject [
	^ self shouldNotImplement
]

{ #category : 'enumerating' }
Interval >> do: aBlock [
	0 to: self size - 1 do: [ :index | aBlock value: index * step + start ]
]

{ #category : 'enumerating' }
Interval >> collect: aBlock [
	| result |
	result := Array new: self size.
	1 to: result size do: [ :index | result at: index put: (aBlock value: index - 1 * step + start) ].
	^ result
]

{ #category : 'testing' }
Interval >> includes: anObject [
	| index |
	(anObject isNumber and: [ anObject isFinite ]) ifFalse: [ ^ false ].
	index := (anObject - start / step) rounded + 1.
	^ (index between: 1 and: self size) and: [ (self at: index) = anObject ]
]

{ #category : 'printing' }
Interval >> printOn: aStream [
	aStream nextPut: $(; print: start; nextPutAll: ' to: '; print: stop.
	step = 1 ifFalse: [ aStream nextPutAll: ' by: '; print: step ].
	aStream nextPut: $)
]

{ #category : 'printing' }
Interval >> storeOn: aStream [
	self printOn: aStream
]

{ #category : 'private' }
Interval >> species [
	^ Array
]

{ #category : 'private' }
Interval >> setFrom: first to: last by: increment [
	start := first.
	stop := last.
	step := increment
]

{ #category : 'accessing' }
Interval >> start [
	^ start
]

{ #category : 'accessing' }
Interval >> stop [
	^ stop
]
