Package { #name : 'Sequences' }
