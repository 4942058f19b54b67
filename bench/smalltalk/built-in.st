"How the runner prints in the built-in image, and the sum that times its start-up."!

!BenchRunner class methodsFor: 'printing'!
emit: line
	Transcript nextPutAll: line; cr; flush!

add
	^ 3 + 4! !
