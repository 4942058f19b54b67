Package { #name : 'Sorting' }
