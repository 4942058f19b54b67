Package { #name : 'Math' }
