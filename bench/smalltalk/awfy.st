"What Are We Fast Yet expects of Squeak and Pharo, and other images may lack."!

!Integer methodsFor: 'benchmark'!
& mask
	^ self bitAnd: mask!

% divisor
	^ self \\ divisor! !
