"Geometry with short-lived Points and Rectangles."!

BenchWorkload subclass: #PointsWorkload
	instanceVariableNames: 'points'
	classVariableNames: ''
	poolDictionaries: ''
	category: 'Bench'!

!PointsWorkload methodsFor: 'running'!
setUp
	points := (self numbers: 8000) collect: [:each | each \\ 640 @ (each // 137)]!

run
	| window bounds inside covered sum |
	window := 100 @ 100 corner: 400 @ 300.
	bounds := points first extent: 1 @ 1.
	inside := covered := 0.
	sum := 0 @ 0.
	points do: [:each | | box |
		box := each - (4 @ 4) extent: 8 @ 8.
		bounds := bounds merge: box.
		(window containsPoint: each) ifTrue: [inside := inside + 1].
		(window intersects: box) ifTrue: [covered := covered + (window intersect: box) area].
		sum := sum + (each * 2 // 3)].
	^ {bounds extent. inside. covered. sum}!

expected
	^ {647 @ 486. 1596. 102121. 1685986 @ 1270818}! !
