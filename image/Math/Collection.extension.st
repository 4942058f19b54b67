Extension { #name : 'Collection' }

{ #category : '*Math' }
Collection >> + anObject [
	^ self elementwise: #+ with: anObject
]

{ #category : '*Math' }
Collection >> - anObject [
	^ self elementwise: #- with: anObject
]

{ #category : '*Math' }
Collection >> * anObject [
	^ self elementwise: #* with: anObject
]

{ #category : '*Math' }
Collection >> / anObject [
	^ self elementwise: #/ with: anObject
]

{ #category : '*Math' }
Collection >> // anObject [
	^ self elementwise: #// with: anObject
]

{ #category : '*Math' }
Collection >> \\ anObject [
	^ self elementwise: #\\ with: anObject
]

{ #category : '*Math' }
Collection >> elementwise: selector with: anObject [
	self isString ifTrue: [ ^ self asNumber perform: selector with: anObject ].
	anObject isCollection ifFalse: [ ^ self collect: [ :each | each perform: selector with: anObject ] ].
	^ self with: anObject collect: [ :a :b | a perform: selector with: b ]
]

{ #category : '*Math' }
Collection >> adaptToNumber: aNumber andSend: selector [
	^ self collect: [ :each | aNumber perform: selector with: each ]
]

{ #category : '*Math' }
Collection >> abs [
	^ self collect: [ :each | each abs ]
]

{ #category : '*Math' }
Collection >> negated [
	^ self collect: [ :each | each negated ]
]

{ #category : '*Math' }
Collection >> squared [
	^ self collect: [ :each | each squared ]
]

{ #category : '*Math' }
Collection >> sqrt [
	^ self collect: [ :each | each sqrt ]
]

{ #category : '*Math' }
Collection >> rounded [
	^ self collect: [ :each | each rounded ]
]

{ #category : '*Math' }
Collection >> truncated [
	^ self collect: [ :each | each truncated ]
]

{ #category : '*Math' }
Collection >> floor [
	^ self collect: [ :each | each floor ]
]

{ #category : '*Math' }
Collection >> ceiling [
	^ self collect: [ :each | each ceiling ]
]

{ #category : '*Math' }
Collection >> sum [
	^ self isEmpty ifTrue: [ 0 ] ifFalse: [ self fold: [ :sum :each | sum + each ] ]
]

{ #category : '*Math' }
Collection >> sum: aBlock [
	^ (self asArray collect: aBlock) sum
]

{ #category : '*Math' }
Collection >> sumNumbers: aBlock [
	^ self sum: aBlock
]

{ #category : '*Math' }
Collection >> detectSum: aBlock [
	^ self sum: aBlock
]

{ #category : '*Math' }
Collection >> product [
	^ self inject: 1 into: [ :product :each | product * each ]
]

{ #category : '*Math' }
Collection >> average [
	^ self emptyCheck sum / self size
]

{ #category : '*Math' }
Collection >> mean [
	^ self average
]

{ #category : '*Math' }
Collection >> median [
	| sorted |
	sorted := self emptyCheck asArray sorted.
	^ sorted size odd ifTrue: [ sorted middle ] ifFalse: [ sorted middle + (sorted at: sorted size // 2) / 2 ]
]

{ #category : '*Math' }
Collection >> variance [
	"Of a sample."
	| mean |
	mean := self average.
	^ (self sum: [ :each | (each - mean) squared ]) / (self size - 1)
]

{ #category : '*Math' }
Collection >> stdev [
	^ self variance sqrt
]

{ #category : '*Math' }
Collection >> max [
	^ self fold: [ :a :b | a max: b ]
]

{ #category : '*Math' }
Collection >> min [
	^ self fold: [ :a :b | a min: b ]
]

{ #category : '*Math' }
Collection >> range [
	^ self max - self min
]

{ #category : '*Math' }
Collection >> detectMax: aBlock [
	^ self detectBest: aBlock by: #>
]

{ #category : '*Math' }
Collection >> detectMin: aBlock [
	^ self detectBest: aBlock by: #<
]

{ #category : '*Math' }
Collection >> detectBest: aBlock by: selector [
	| best bestScore |
	self do: [ :each |
		| score |
		score := aBlock value: each.
		(bestScore isNil or: [ score perform: selector with: bestScore ]) ifTrue: [
			best := each.
			bestScore := score ] ].
	^ best
]

{ #category : '*Math' }
Collection >> atRandom [
	^ self atRandom: Random default
]

{ #category : '*Math' }
Collection >> atRandom: aRandom [
	^ (self isSequenceable ifTrue: [ self ] ifFalse: [ self asArray ]) emptyCheck at: (aRandom nextInteger: self size)
]

{ #category : '*Math' }
Collection >> max: aBlock [
	^ (self asArray collect: aBlock) max
]

{ #category : '*Math' }
Collection >> min: aBlock [
	^ (self asArray collect: aBlock) min
]
